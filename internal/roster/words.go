package roster

// The words that teachers and school systems write in and beside a list. They only add to what a cell's shape shows.

// Parts of names.
var (
	particles = wordsOf(`van von vom der den de del dela della delle dello degli dei di da das do dos du des la las le les lo los
		el al ul ter ten te t s het op in aan uit ver vd v-d zu zum zur und y i e af av ap ab ben bin binti bint bt bte ibn abu abd
		bat bar mac mc ní nic ó o ua uí d l san st s-o d-o a-l a-p oğlu oglu ogly qızı kyzy kızı uulu`)
	suffixes = wordsOf(`jr jnr sr snr ii iii iv`)
	titles   = wordsOf(`mr mrs ms miss mx dr prof herr frau mme mlle madame monsieur sra srta señor señora dhr mevr juf meester`)
)

// Remarks beside a name.
var (
	// remarkWords are nobody's name, however they are written.
	remarkWords = wordsOf(`adhd adhs tdah eal esl ell iep ehcp fsm semh slcn spld mld asd lrs daz ulis pps ppre neae acnee dsa
		dyslex* dyscalc* dysprax* dysgraph* dyskalk* dislex* dislessi* legasthen* autis* asperger* asthma* allerg* alerg* diabet*
		epilep* pp ocd he-him she-her they-them epipen inhaler anxiety anxious wheelchair hearing deaf glasses impair* medical
		medication vegetarian vegan gluten gifted absent absente absence ausente assente abwesend afwezig fehlt krank entschuldigt
		malade enfermo enferma excused excusé present presente anwesend tardy withdrawn transferred needs extra-time large-print
		support behaviour behavior homework missing förder* nachteil* brille rollstuhl lunettes gafas repetidor repetidora redoublant
		redoublante dispensé apoyo refuerzo отсутствует болеет 请假 缺席 欠席 결석 غائب غائبة`)
	// weakRemarkWords may be names too, so their letter case or their place must show that they are not.
	weakRemarkWords = wordsOf(`sen send lac add asc odd hi vi ta ed ld gt tea pap pai bes dys nee new left late sick ill away abs
		off ok yes no done paid born dob front back large reader scribe nut nuts neu nuevo nueva nouveau nouvelle ja nein oui non x
		severe mild possible suspected peanut visual visually low high extra time print free meals premium english spanish halal twin
		moved joined starts leaving sits`)
)

// Values of columns that hold no names.
var (
	pupilRoles = wordsOf(`student students pupil learner member attendee presenter participant child schüler schülerin schueler
		alumno alumna estudiante élève étudiant leerling aluno`)
	staffRoles = wordsOf(`teacher* instructor* admin* staff aide assistant* ta proctor observer designer manager parent*
		guardian* relative faculty lecturer* professor* principal headteacher counselor counsellor coach owner organizer organiser
		host co-host substitute lehrer* lehrkraft lehrkräfte trainer* eltern* organisator profes* docente* docent maestr* tutor*
		tuteur enseignant* personnel`)
	// staffRemarks say, alone beside a name, that it is an adult's.
	staffRemarks = wordsOf(`teacher class-teacher host co-host organizer organiser instructor lehrer lehrerin lehrkraft profesor
		profesora professeur enseignant enseignante`)
	leftWords = wordsOf(`to-be-deleted deleted inactive inactiv withdrawn dropped left transferred suspended unenrolled graduated
		archived inaktiv abgemeldet abgang ausgetreten baja inactivo inactiva retirado retirada anulada trasladada inactif radié
		radiée sorti sortie`)
	activeWords = wordsOf(`active activo activa actif ativo ativa attivo aktiv actief enrolled current on-roll matriculado matriculada
		inscrit inscrite`)
	leavingWords = wordsOf(`leav* exit withdrawal austritt* abgang* salida saída`)
	noWords      = wordsOf(`false no n 0 nein non falsch faux falso`)
	plainWords   = wordsOf(`yes no true false ja nein oui non sí wahr falsch vrai faux none active enrolled aktiv activo actif male
		female boy girl männlich weiblich divers masculin féminin masculino femenino hombre mujer man vrouw 男 女 남 여 муж жен red blue
		green yellow orange purple rot blau grün gelb rouge bleu vert jaune rojo azul verde amarillo guided standard challenge normal
		large spaced easy hard foundation higher core extension geführt groß guiado guidé grande grand en de es fr english german
		spanish french deutsch englisch español français inglés anglais allemand espagnol alemán francés spanisch französisch pass
		fail merit good excellent`)
	months = wordsOf(`jan feb mar apr may jun jul aug sep sept oct nov dec january february march april june july august
		september october november december`)
)

// Rows that are no pupils.
var (
	// titleWords make a title of any line that holds one.
	titleWords = wordsOf(`class classes classe clase klasse klassen* namensliste schülerliste kursliste classroom turma klasa
		třída luokka osztály sınıfı kelas класс класса список listado roster register attendance seating group groups grupo groupe
		gruppe groep curso school schule grundschule realschule gesamtschule gymnasium école collège lycée colegio escuela instituto
		escola scuola academy primary elementary secondary university homeroom semester schuljahr meeting participants activities
		summary report math maths mathe mathematik mathematics matemáticas mathématiques science biology chemistry physics computing
		informatik geography algebra geometry spelling students pupils children élèves alumnos alumnas estudiantes schüler-innen
		leerlingen alunos teacher teachers exported generated printed confidential whiteboard`)
	// weakTitleWords make one only beside a number, or when the line holds nothing else.
	weakTitleWords = wordsOf(`year grade period room term form set block section table team row list liste lista kurs klas tisch
		reihe mesa equipo équipe fila rang îlot level stufe jahrgang nivel niveau english french german spanish history art music
		reading deutsch autumn spring summer fall week page seite página lesson eso`)
	// groupWords, like the headers for classes, name a part of the pupils. movedWords take that back, as in "Now in 8C".
	groupWords = wordsOf(`table tisch mesa team equipo équipe grade room row reihe block jahrgang`)
	movedWords = wordsOf(`to from in not no other`)
	listWords  = wordsOf(`list liste lista`)
	// sentenceWords are too common in sentences, and too rare in names, to start a name or to stand in lower case within one.
	sentenceWords = wordsOf(`the this these here there is are was for from with of please thanks thank hello dear hi hey good our
		your we you all everyone names sent see note remember hallo liebe lieber bitte danke hier ist sind für mit die anbei hola
		gracias aquí está están para por bonjour merci voici pour avec est sont`)
	greetings = wordsOf(`hi hello hey dear morning hallo liebe lieber hola buenos buenas estimado estimada bonjour salut chère`)
	closings  = wordsOf(`thanks many-thanks thank-you regards kind-regards best-regards best-wishes cheers sincerely danke
		vielen-dank viele-grüße liebe-grüße mit-freundlichen-grüßen gracias saludos un-saludo merci cordialement bien-cordialement`)
	// fieldLabels stand before a colon, in a title or in the head of an e-mail.
	fieldLabels = wordsOf(`from sent date subject re fwd von gesendet betreff datum de enviado asunto fecha envoyé objet fach
		note nb ps total term topic`)
	recipientLabels = wordsOf(`to cc bcc an para à a pour`)
	// totalWords may also be names, so the rest of the row decides.
	totalWords = wordsOf(`date datum fecha points punkte puntos total totals totale totaal mean median media sum count anzahl
		maximum minimum max min highest lowest итого 合计 合計 平均`)
	furniture = wordsOf(`front back door window windows board desk teacher-s-desk empty vacant spare aisle tafel pult tür fenster
		leer tableau bureau porte vide pizarra puerta vacío`)
)

// These patterns are matched against folded text.
var (
	testAccount = oneOf(`(?:test|demo|sample) ?(?:student|user|pupil|account|schue?ler(?:in)?)(?: \d+)?|` +
		`(?:student|user|eleve|etudiant) test|` +
		`(?:estudiante|alumno) de prueba|.*previewuser.*`)
	summaryLine = oneOf(`points possible|max(?:imum)? (?:points|score|marks?)|(?:class|overall|grand|group) (?:average|mean|total)|` +
		`averages?|due date|(?:klassen)?durchschnitt|mittelwert|summe|gesamt|promedio|moyenne(?: de(?: la)? classe| generale)?|` +
		`(?:totale?|totaal|count|anzahl|effectif|gesamt|summe|males?|females?)(?: de)?(?: (?:` + pupilWord + `))? \d.*|` +
		`(?:total|number)(?: de| of)? (?:` + pupilWord + `).*|\d+ (?:` + pupilWord + `)|\d+ (?:students|pupils|boys|girls).*|` +
		`(?:page|seite|pagina) \d.*|` +
		`(?:last )?(?:updated|printed|exported|generated|gedruckt|stand|actualizado|impreso|mis a jour|imprime) .*\d.*`)
	pageNumber   = oneOf(`(?:page|seite|pagina) \d.*`)
	groupHeading = oneOf(`(?:table|tisch|mesa|group|gruppe|grupo|groupe|team|equipo|equipe|row|reihe|set) (?:\d+|[a-h])|` +
		`(?:(?:red|blue|green|yellow|orange|purple) (?:table|team|group))|boys|girls|(?:fe)?males?|` +
		`jungen|madchen|chicos|chicas|ninos|ninas|garcons|filles`)
)
