package textfile

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"printkit/internal/fault"
)

const western = "José García,Zoë Adams,Jörg Müller,François Côté,Søren Bjørnsen,Nuño Muñoz,Inês Gonçalves,João Simões,Niccolò Fabbri," +
	"Seán Ó Briain,Åsa Lindén,Hélène Lefèvre,Anaïs Benoît,Jürgen Weiß,Päivi Hämäläinen,Æsa Kjær,Jesús Ibáñez,Ève O’Neil,RENÉE KÖHLER"

// No name here garbles into good Western spelling, as Kęstutis alone does into Kæstutis. Nothing could tell those apart.
var classes = []struct {
	in    Encoding
	names string
}{
	{"windows-1252", western},
	{"macintosh", western},
	{"windows-1250", "Łukasz Wójcik,Michał Dąbrowski,Małgorzata Woźniak,Jędrzej Zieliński,Bożena Kędzierska,Staś Wiśniewski,Żaneta Bąk"},
	{"windows-1250", "Jiří Dvořák,Zdeněk Černý,Věra Kučerová,Tomáš Růžička,Ondřej Němec,Kateřina Šťastná,Vojtěch Beneš"},
	{"windows-1254", "Ayşe Yılmaz,Çağla Aydın,İbrahim Doğan,Barış Şahin,Gökçe Kılıç,Tuğba Yıldız,Oğuz Işık"},
	{"windows-1257", "Eglė Žukauskaitė,Šarūnas Petkevičius,Rūta Kazlauskaitė,Kęstutis Vaitkevičius,Jānis Bērziņš"},
	{"windows-1251", "Иван Петров,Мария Соколова,Алёна Кузьмина,Дмитрий Орлов,Юлия Щербакова,Олексій Ткаченко"},
	{"koi8-r", "Иван Петров,Мария Соколова,Алёна Кузьмина,Дмитрий Орлов,Юлия Щербакова"},
	{"windows-1253", "Γιώργος Παπαδάκης,Ελένη Νικολάου,Άννα Βλάχου,Δημήτρης Οικονόμου,Σοφία Μακρή"},
	{"windows-1255", "נועה כהן,דוד לוי,תמר מזרחי,יוסף פרץ,שירה ביטון,איתי אברהם"},
	{"windows-1256", "محمد حسن,فاطمة علي,يوسف إبراهيم,مريم خالد,عمر سعيد"},
	{"windows-874", "สมชาย ใจดี,สุดา ศรีสุข,วิชัย ทองคำ,มาลี แสงจันทร์"},
	{"gbk", "王伟,李娜,张秀英,刘子轩,陈欣怡,谢伟,欧阳静,赵磊"},
	{"big5", "陳怡君,林志豪,黃雅婷,張家瑋,許淑芬,蔡宗翰"},
	{"shift_jis", "佐藤 花子,鈴木 一郎,高橋 さくら,渡辺 翔太,ヤマダ ケン,小林 結衣"},
	{"euc-kr", "김민준,이서연,박지훈,최수빈,정하은,강도윤"},
}

func encoded(t testing.TB, text string, in Encoding) []byte {
	t.Helper()
	data, err := in.codec().NewEncoder().Bytes([]byte(text))
	if err != nil {
		t.Fatalf("%q in %s: %v", text, in, err)
	}
	return data
}

func asks(err error) bool {
	asked, is := errors.AsType[*fault.Error](err)
	return is && asked.Cause.ID == "file.unclear-encoding" && asked.Option == "encoding"
}

func TestAWholeClassIsReadAndItsCodePageNamed(t *testing.T) {
	for _, class := range classes {
		list := strings.ReplaceAll(class.names, ",", "\n")
		got, err := Decode("f", encoded(t, list, class.in), Unstated)
		if err != nil || got.Body != list || len(got.Notes) != 1 || !strings.HasSuffix(got.Notes[0].String(), string(class.in)) {
			t.Errorf("%s: %v, %v", class.in, got, err)
		}
	}
}

func TestOneWesternAccentRaisesNoQuestion(t *testing.T) {
	for name := range strings.FieldsFuncSeq(western, func(r rune) bool { return r == ',' || r == ' ' }) {
		list := "Name\nAnn Lee\n" + name + " Smith\n"
		if got, err := Decode("f", encoded(t, list, westernName), Unstated); got.Body != list {
			t.Errorf("%s: %q, %v", name, got.Body, err)
		}
	}
}

func TestAnyPartOfAClassIsReadRightOrAskedAbout(t *testing.T) {
	chance := rand.New(rand.NewPCG(12, 1))
	for range 120 {
		class := classes[chance.IntN(len(classes))]
		names := strings.Split(class.names+",Ann Lee", ",")
		chance.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
		list := strings.Join(names[:1+chance.IntN(len(names))], "\n") + "\n"
		list = strings.ReplaceAll(list, " ", []string{" ", ";", "\t", ", "}[chance.IntN(4)])
		data := encoded(t, strings.ReplaceAll(list, "\n", []string{"\n", "\r\n", "\r"}[chance.IntN(3)]), class.in)
		if utf8.Valid(data) && !isASCII(data) {
			continue // by chance; TestUnicodeOverrulesTheStatedEncoding has the way out
		}
		got, err := Decode("f", data, Unstated)
		if got.Body != list && (!asks(err) || class.in == westernName) {
			t.Errorf("%q in %s: %q, %v", list, class.in, got.Body, err)
		}
		if stated, err := Decode("f", data, class.in); stated.Body != list {
			t.Errorf("%q, stated as %s: %q, %v", list, class.in, stated.Body, err)
		}
	}
}

func TestADoubtStopsAListButNotProse(t *testing.T) {
	data := encoded(t, "Gergő\n", "windows-1250")
	_, err := Decode("f", data, Unstated)
	if !asks(err) || !strings.Contains(err.Error(), `"Gergő" in windows-1250, or "Gergõ" in windows-1252`) {
		t.Errorf("list: %v", err)
	}
	got, err := DecodeProse("f", data, Unstated)
	if err != nil || got.Body != "Gergõ\n" || !strings.Contains(got.Notes[0].String(), `"Gergő" in windows-1250`) {
		t.Errorf("prose: %v, %v", got, err)
	}
}

func TestValidUTF8IsDoubtedOnlyIfItSpellsBadly(t *testing.T) {
	for _, name := range []string{"RÓŻA", "POSPÍŠIL"} {
		data := encoded(t, name, "windows-1250")
		_, err := Decode("f", data, Unstated)
		if stated, _ := Decode("f", data, "windows-1250"); !utf8.Valid(data) || !asks(err) || stated.Body != name {
			t.Errorf("%s: %v, and as stated %q", name, err, stated.Body)
		}
	}
	for name := range strings.FieldsSeq("Яна Ян Я Ζωή π דן علي Անի Kaʻiu Əli Səid Zoe\u0308 Ọlá\u0300 \u0410nna Ali\u02bc") {
		if got, err := Decode("f", []byte("Ann\n"+name), Unstated); err != nil || got.Notes != nil {
			t.Errorf("%s: %v, %v", name, got, err)
		}
	}
}

func TestProseKeepsItsSigns(t *testing.T) {
	for text, in := range map[string]Encoding{
		"Flip one—any one—and look—closely—at rows a–h.":               westernName,
		"“It’s 8×8,” she said… 2² ± ½ °C • £5 © naïve café":            westernName,
		"„Größe“ – so heißt es; « voilà\u00a0! » ¿Qué? 1º":             westernName,
		"Każde pole ma swój numer. Odwróć monetę, żeby wskazać klucz.": "windows-1250",
		"Переверните одну монету, чтобы указать на ключ.":              "windows-1251",
		strings.Repeat("我们有一个棋盘，上面是硬币。", 40):                           "gbk",
	} {
		if got, err := DecodeProse("f", encoded(t, text, in), Unstated); got.Body != text {
			t.Errorf("%q: %q, %v", text, got.Body, err)
		}
	}
}

func TestUnicodeOverrulesTheStatedEncoding(t *testing.T) {
	for _, c := range []struct {
		data       string
		stated     Encoding
		want, note string
	}{
		{"Ann", "gbk", "Ann", ""},
		{"Zoë", "utf-8", "Zoë", ""},
		{"Zoë", "windows-1250", "Zoë", "read as utf-8"},
		{"\uFEFF王伟", "gbk", "王伟", "read as utf-8"},
		{"\xFF\xFEA\x00", "macintosh", "A", "read as utf-16"},
		{"\x8B\x73\x1F\x4F\x0A\x00", "utf-16", "王伟\n", ""},
		{"\xD0\xBB\xCE\xB0", "gbk", "谢伟", ""}, // valid UTF-8 by chance
		{"\xA3ukasz Micha\xB3", "windows-1252", "£ukasz Micha³", `"Łukasz Michał" in windows-1250`},
	} {
		got, err := Decode("f", []byte(c.data), c.stated)
		note := ""
		for _, each := range got.Notes {
			note += each.String()
		}
		if got.Body != c.want || !strings.Contains(note, c.note) || (note == "") != (c.note == "") {
			t.Errorf("%q as %s: %q, %q, %v", c.data, c.stated, got.Body, note, err)
		}
	}
	for stated, want := range map[Encoding]string{"utf-8": "f:2: this line cannot be read as", "utf-16": "f: the file is not UTF-16"} {
		if _, err := Decode("f", []byte("Al\nJ\xF6rn"), stated); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: %v", stated, err)
		}
	}
}

func TestAliases(t *testing.T) {
	for alias, want := range map[string]Encoding{
		"CP1250": "windows-1250", "1251": "windows-1251", "Mac Roman": "macintosh", "ISO-8859-1": "windows-1252", "UTF8": "utf-8",
		"GB2312": "gbk", "Shift-JIS": "shift_jis", "cp932": "shift_jis", "dos-850": "ibm850", "utf-16le": "utf-16", "klingon": Unstated,
	} {
		if got, err := ParseEncoding(alias); got != want || (err != nil) != (want == Unstated) {
			t.Errorf("%s: %s, %v", alias, got, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for i, class := range classes {
		f.Add(encoded(f, class.names, class.in), uint8(i))
	}
	f.Fuzz(func(t *testing.T, data []byte, page uint8) {
		for _, stated := range []Encoding{Unstated, codePages[int(page)%len(codePages)].name} {
			list, listErr := Decode("f", data, stated)
			prose, proseErr := DecodeProse("f", data, stated)
			if listErr == nil && proseErr != nil {
				t.Fatalf("a list opens, but not prose: %v", proseErr)
			}
			if listErr != nil {
				_ = listErr.Error() // which panics for a message that is missing
			}
			for _, text := range []Text{list, prose} {
				if !utf8.ValidString(text.Body) || !norm.NFC.IsNormalString(text.Body) || strings.ContainsAny(text.Body, "\r\x00\uFFFD") {
					t.Fatalf("%q", text.Body)
				}
				isGuess := stated == Unstated && !utf8.Valid(data) && !strings.ContainsAny(string(data), "\x00") && data[0] < 0xFE
				if isGuess && text.Body != "" && len(text.Notes) == 0 {
					t.Fatalf("%q was guessed in silence", text.Body)
				}
			}
		}
	})
}
