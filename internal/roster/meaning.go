package roster

import (
	"slices"
	"strings"
)

// meaning is what a column holds, by its header.
type meaning int

const (
	unknown meaning = iota
	fullName
	plainName   // "Name", "Nom": the surname when a given name stands beside it
	givenOrFull // "Nombre", "Nome": the given name when a surname stands beside it
	givenName
	preferredName
	surname
	leadingSurname // in a language that says the surname first
	secondSurname
	someName   // an unknown header with a word for "name" or "pupil" in it
	identifier // holds the name in some exports, an id in most
	role
	status
	enabled
	class
	account // an id, a login or an address
	password
	otherPerson
	other
)

func (m meaning) isName() bool { return m >= fullName && m <= secondSurname }

// mayHoldNames is false for a header that says that its column holds something else.
func (m meaning) mayHoldNames() bool { return m <= identifier }

const pupilWord = `students?|pupils?|learners?|child|children|participants?|candidates?|attendees?|scholars?|` +
	`schue?ler(?: ?in(?:nen)?)?|kind(?:er)?|teilnehmer(?: ?in)?|alumn[oa]s?(?: as?)?|alumnado|estudiantes?|eleves?|etudiante?s?(?: e)?`

// These patterns are matched against folded text.
var (
	pupilHeader = oneOf(pupilWord)
	// ofPupil is what "Student's legal name" and "Nom de l'élève" add to the bare header.
	ofPupil = holding(`^(?:(?:` + pupilWord + `)(?: s )?|legal)| (?:(?:of|of the|de|del|de la|de l|du|des|der) )?(?:` +
		pupilWord + `|schue?lers|kindes|enfant|required|optional)$|\blegal\b`)
	// bothNames is matched against a key.
	bothNames = oneOf(`(?:last|sur)name(?:and)?(?:first|fore|given)name|(?:first|fore)(?:name)?(?:and)?(?:last|sur)name|` +
		`(?:name)?(?:lastfirst|firstlast)(?:m|mi|middle)?|(?:nach)?name(?:und)?vorname|vorname(?:und)?(?:nach)?name|` +
		`apellidos?y?nombres?|nombres?y?apellidos?|noms?(?:et)?prenoms?|prenoms?(?:et)?noms?`)
)

// wholeHeaders are headers that are known as a whole.
var wholeHeaders = []struct {
	meaning meaning
	words   vocabulary
}{
	{fullName, wordsOf(`full-name display-name sortable-name complete-name vollständiger-name vollstaendiger-name anzeigename
		vor-und-nachname nombre-completo nom-complet nome-completo nominativo cognome-e-nome nome-e-cognome cognome-nome volledige-naam
		imię-i-nazwisko nazwisko-i-imię jméno-a-příjmení příjmení-a-jméno ime-i-prezime prezime-i-ime nume-și-prenume numele-și-prenumele
		ad-soyad adı-soyadı họ-và-tên họ-tên nama-lengkap фио піб фамилия-имя ονοματεπώνυμο 姓名 氏名 名前 성명 ชื่อ-สกุล ชื่อ-นามสกุล
		الاسم-الكامل اسم-الطالب اسم-الطالبة שם-מלא שם-התלמיד 学生姓名 學生姓名 生徒氏名 生徒名 児童名 ` + pupilAbroad)},
	{plainName, wordsOf(`name names s-name namen nom noms naam nume`)},
	{givenOrFull, wordsOf(`nombre nombres ` + nameAbroad)},
	{givenName, wordsOf(`first given first-name first-names first-name-1 given-name given-names forename forenames christian-name
		f-name vorname vornamen vorname-1 prénom prénoms prénom-1 premier-prénom nombre-de-pila primer-nombre primeiro-nome voornaam
		voornamen förnamn fornavn etunimi etunimet eesnimi keresztnév utónév prenume křestní-jméno nama-depan 名 الاسم-الأول שם-פרטי`)},
	{preferredName, wordsOf(`preferred-name preferred-first-name preferred-forename preferred-given-name chosen-name
		chosen-first-name known-as goes-by rufname prénom-usuel prénom-d-usage nombre-preferido roepnaam tilltalsnamn kutsumanimi`)},
	{surname, wordsOf(`last family last-name last-names family-name family-names surname surnames l-name long-name nachname
		nachnamen familienname zuname langname nom-de-famille apellido apellidos apellido-1 primer-apellido 1er-apellido 1-apellido
		1o-apellido apellido-paterno cognome cognom cognoms primer-cognom sobrenome apelido apelidos achternaam familienaam efternamn
		etternavn efternavn sukunimi perekonnanimi nazwisko příjmení priezvisko prezime priimek pavardė uzvārds soyad soyadı soyisim
		nama-belakang cyfenw sloinne фамилия прізвище презиме επώνυμο επίθετο นามสกุล اسم-العائلة اللقب שם-משפחה نام-خانوادگی उपनाम`)},
	{leadingSurname, wordsOf(`姓 氏 名字 苗字 성 họ họ-đệm họ-lót họ-và-tên-đệm vezetéknév családnév`)},
	{secondSurname, wordsOf(`apellido-2 segundo-apellido 2-apellido 2o-apellido 2do-apellido apellido-materno segon-cognom`)},
	{identifier, wordsOf(`identifier`)},
	{role, wordsOf(`role roles user-role course-role rolle rollen rol ruolo papel type user-type account-type enrollment-type typ
		tipo profil perfil fonction funktion`)},
	{status, wordsOf(`status enrollment-status enrolment-status statut estado état estado-matrícula situación situação
		situação-do-aluno situation stato stan stav durum állapot статус 状态 状態 상태 الحالة`)},
	{enabled, wordsOf(`enabled enabled-user active aktiv activo actif`)},
	{class, wordsOf(`class classes class-name form reg reg-group registration-group registration-form tutor-group form-group
		homeroom section period group groups set year year-group klasse klassen gruppe kurs classe groupe division clase curso grupo
		unidad sección klas stamklas groep klass klasa třída trieda turma sezione luokka osztály sınıf clasa razred kelas lớp класс
		клас τμήμα τάξη 班级 班級 組 クラス 반 الصف الفصل כיתה कक्षा`)},
	{other, wordsOf(`no nr num number grade score gender sex sexe sexo geschlecht note notes level squares lang language print
		house team caractères stufe niveau nivel schwierigkeit felder cases casillas sprache langue idioma lengua druck schrift
		impression impresión letra age dob middle middle-name middle-names initials title prefix suffix tussenvoegsel voorvoegsel
		namenszusatz nickname preferred-surname preferred-last-name segundo-nombre prénom-2 prénom-3 zweiter-vorname отчество
		по-батькові ふりがな フリガナ 拼音 性别 性別 番号 出席番号 序号 번호 stt lp`)},
}

const (
	nameAbroad = `nome nomi nomes navn namn nafn nimi imię imie imiona jméno meno ime név vardas vārds emri ad adı isim ism nama tên jina
		pangalan enw ainm izena имя ім-я име όνομα 이름 ชื่อ الاسم اسم نام שם नाम নাম பெயர்`
	pupilAbroad = `leerling leerlingen aluno alunos aluno-a aluna alunno alunni alunno-a studente studenti alumne alumnes elev elever
		oppilas oppilaat õpilane uczeń uczniowie žák žáci žiak učenik tanuló öğrenci siswa murid học-sinh ученик ученики учень учащийся
		μαθητής 学生 學生 生徒 학생 الطالب תלמיד`
)

// headerWords tell a header's meaning by one word in it. The first that fits counts.
var headerWords = []struct {
	meaning meaning
	words   vocabulary
}{
	{password, wordsOf(`password* passwd pwd pw passcode passphrase pin passwort* kennwort* initialpasswort startpasswort
		contraseña* clave mot-de-passe passe mdp wachtwoord senha hasło heslo lösenord passord adgangskode salasana jelszó şifre
		parola sandi пароль 密码 密碼 パスワード 비밀번호 كلمة-المرور סיסמה`)},
	{otherPerson, wordsOf(`parent* guardian* mother* father* carer* contact* emergency teacher* staff tutor* instructor host
		buddy partner sibling* lehrer* lehrkraft klassenlehrer* eltern* mutter vater erziehungs* padre madre profesor* docente tuteur
		responsable* mãe pai père mère professeur enseignant* ouder* mentor docent genitore responsável encarregado rodzic* veli
		родител* 家长 保護者`)},
	{account, wordsOf(`id sourcedid userid studentid username user login* logon upn uln email* mail e-mail courriel correo
		benutzer* usuario identifiant utilisateur gebruikersnaam leerlingnummer stamnummer matrícula matricule логин 学号 学籍番号`)},
	{other, wordsOf(`school schule école course subject fach file address adresse* dirección street straße city town ort wohnort
		ciudad ville country nationality birth* birthday geburts* nacimiento naissance date datum fecha phone telefon* teléfono
		téléphone comment* remark* notes bemerkung* observaciones remarque* religion ethnicity medical group class team house number
		count total`)},
	{someName, wordsOf(`name names namen naam nom nombre nombres ` + nameAbroad + " " + pupilAbroad)},
}

func meaningOf(header string) meaning {
	const longest = 100
	if !hasLetter(header) || len(header) > longest || strings.Contains(header, "@") {
		return unknown
	}
	folded := Fold(header)
	if pupilHeader.matches(folded) {
		if strings.Contains(header, "#") {
			return account
		}
		return fullName
	}
	key := strings.ReplaceAll(ofPupil().ReplaceAllString(folded, ""), " ", "")
	if bothNames.matches(key) {
		return fullName
	}
	for _, known := range wholeHeaders {
		if known.words.hasKey(key) {
			return known.meaning
		}
	}
	if before, _, found := strings.Cut(header, "("); found && meaningOf(before).isName() && !namesSomeoneElse(header) {
		return meaningOf(before) // "Name (as on the register)"
	}
	words := strings.Fields(Fold(wordJoint().ReplaceAllString(header, "$1 $2")))
	for _, known := range headerWords {
		if known.words.hasKey(key) || slices.ContainsFunc(words, known.words.hasKey) {
			return known.meaning
		}
	}
	if strings.HasSuffix(key, "name") || strings.HasSuffix(key, "naam") {
		return someName
	}
	return unknown
}

var wordJoint = holding(`(\p{Ll})(\p{Lu})`)

func namesSomeoneElse(header string) bool {
	_, inside, _ := strings.Cut(header, "(")
	return meaningOf(inside) == otherPerson
}
