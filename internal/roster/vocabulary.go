package roster

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// meaning is what a column holds, by its header.
type meaning int

const (
	unknown meaning = iota
	fullName
	plainName // "Name", "Nom": the surname when a given name stands beside it
	nombre    // the given name when a surname stands beside it
	givenName
	preferredName
	surname
	secondSurname
	identifier // holds the name in some exports, an id in most
	role
	status
	enabled
	private
	other
)

// pattern is compiled when first used: together they would add a third to the start of every command.
type pattern func() *regexp.Regexp

func holding(words string) pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(words) })
}

func oneOf(words string) pattern { return holding("^(?:" + words + ")$") }

func (p pattern) MatchString(text string) bool { return p().MatchString(text) }

const pupilWord = `students?|pupils?|learners?|child|children|participants?|schue?ler(?: ?in(?:nen)?)?|kind(?:er)?|teilnehmer(?: ?in)?|` +
	`alumn[oa]s?(?: as?)?|estudiantes?|eleves?|etudiante?s?(?: e)?`

// The words below are matched against folded text.
var (
	pupilHeader = oneOf(pupilWord)
	// ofPupil is what "Student's legal name" and "Nom de l'élève" add to the bare header.
	ofPupil = holding(`^(?:(?:` + pupilWord + `)(?: s )?|legal)| (?:(?:of|of the|de|del|de la|de l|du|des|der) )?(?:` +
		pupilWord + `|schue?lers|kindes|enfant|required|optional)$|\blegal\b`)
	headers = []struct {
		meaning meaning
		words   pattern // without spaces
	}{
		{fullName, oneOf(`(?:full|display|sortable|complete|vollstae?ndiger|anzeige)name|lastfirst|firstlast|(?:last|sur)name(?:and)?(?:first|fore|given)name|` +
			`first(?:name)?(?:and)?(?:last|sur)name|name(?:lastfirst|firstlast)|(?:nach)?name(?:und)?vorname|vorname(?:und)?(?:nach)?name|vorundnachname|` +
			`nombrecompleto|apellidos?y?nombres?|nombres?y?apellidos?|nomcomplet|noms?(?:et)?prenoms?|prenoms?(?:et)?noms?`)},
		{plainName, oneOf(`s?names?|namen|noms?`)},
		{nombre, oneOf(`nombres?`)},
		{givenName, oneOf(`first|given|(?:first|given|fore|christian|f)names?1?|vornamen?1?|prenoms?1?|premierprenom|nombredepila|primernombre`)},
		{preferredName, oneOf(`(?:preferred|chosen)(?:first|fore|given)?name|knownas|goesby|rufname|prenom(?:usuel|dusage)|nombrepreferido`)},
		{surname, oneOf(`last|family|(?:last|family|sur|l|nach|familien|zu)names?|nomdefamille|apellidos?1?|(?:primer|1er|1o?)apellido|apellidopaterno`)},
		{secondSurname, oneOf(`apellido2|(?:segundo|2o?|2do)apellido|apellidomaterno`)},
		{identifier, oneOf(`identifier`)},
		{role, oneOf(`(?:user|course)?roles?|rollen?|rol|(?:user|account|enrollment)?type|typ|tipo|profil|perfil|fonction|funktion`)},
		{status, oneOf(`(?:enroll?ment)?status|statut|estado|etat`)},
		{enabled, oneOf(`enabled(?:user)?|active|aktiv|activo|actif`)},
		{private, oneOf(`(?:sis|sourced|user|login)?id|user(?:name)?|login|password|passwort|kennwort|benutzername|usuario|nombredeusuario|contrasena|` +
			`motdepasse|identifiant|nomdutilisateur|e?mail(?:address|adresse)?|adresseemail|correo(?:electronico)?|courriel|` +
			`(?:parent|guardian|teacher)s?(?:first|last)?(?:name)?|lehrer|eltern|tutor|tuteur|responsable`)},
		{other, oneOf(`no|nr|num|number|class|klasse|classe|clase|curso|group|gruppe|grupo|groupe|grade|score|gender|sexe?|geschlecht|notes?|section`)},
	}

	staffWords = holding(`teacher|instructor|admin|staff|\baide\b|assistant|^ta$|proctor|observer|designer|manager|parent|guardian|relative|` +
		`lehr(?:er|kraft)|trainer|eltern|profes|docente|maestr|tutor|tuteur|enseignant|personnel`)
	leftWords = oneOf(`tobedeleted|deleted|inactive?|withdrawn|dropped|left|transferred|suspended|unenrolled|graduated|archived|` +
		`inaktiv|abgemeldet|abgang|ausgetreten|baja|inactiv[oa]|retirad[oa]|inactif|radiee?|sortie?`)
	noWords   = oneOf(`false|no|n|0|nein|non|falsch|faux|falso`)
	testWords = oneOf(`(?:test|demo|sample) ?(?:student|user|pupil|account|schue?ler(?:in)?)(?: \d+)?|(?:student|user|eleve|etudiant) test|` +
		`(?:estudiante|alumno) de prueba|.*previewuser.*`)
	summaryWords = oneOf(`points possible|max(?:imum)? (?:points|score|marks?)|(?:class|overall|grand|group) (?:average|mean|total)|averages?|due date|` +
		`(?:klassen)?durchschnitt|mittelwert|summe|gesamt|promedio|moyenne(?: de(?: la)? classe| generale)?|` +
		`(?:total|count|anzahl|effectif)(?: de)?(?: (?:` + pupilWord + `))? \d+|total(?: de)? (?:` + pupilWord + `)|\d+ (?:` + pupilWord + `)|(?:page|seite|pagina) \d.*|` +
		`(?:table|tisch|mesa|group|gruppe|grupo|groupe|team|equipo|equipe|row|reihe|set) (?:\d+|[a-h])|boys|girls|jungen|madchen|chicos|chicas|garcons|filles|` +
		`(?:last )?(?:updated|printed|exported|generated|gedruckt|stand|actualizado|impreso|mis a jour|imprime) .*\d.*`)
	staffTitle = holding(`^(?:mr|mrs|ms|miss|dr|herr|frau|mme|sra) `)
	// labelWords may also be names, so the rest of the row decides.
	labelWords = oneOf(`date|datum|fecha|points|punkte|puntos|totals?|mean|median|media|sum|count|anzahl|maximum|minimum`)
	titleWords = holding(`\b(?:class|classe|clase|klasse|klassenliste|namensliste|schulerliste|list|liste|lista|listado|roster|register|period|grade|year|` +
		`group|grupo|groupe|gruppe|curso|kurs|room|school|schule|ecole|colegio|maths?|mathe|mathematics|science|students|pupils|eleves|alumnos|teacher|` +
		`exported|generated|printed|\d{1,2} ?(?:[a-f]|th|e?me|o)|20\d\d)\b|^(?:mr|mrs|ms|herr|frau|mme|sra?) `)
)

// Fold drops case, accents and punctuation.
func Fold(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return ' '
	}, norm.NFKD.String(text))), " ")
}

func meaningOf(header string) meaning {
	if header == "" || len(header) > 80 {
		return unknown
	}
	folded := Fold(header)
	if pupilHeader.MatchString(folded) {
		if strings.Contains(header, "#") {
			return private
		}
		return fullName
	}
	bare := ofPupil().ReplaceAllString(folded, "")
	joined := strings.ReplaceAll(bare, " ", "")
	for _, h := range headers {
		if h.words.MatchString(joined) {
			return h.meaning
		}
	}
	return unknown
}

func (m meaning) isName() bool { return m >= fullName && m <= secondSurname }
