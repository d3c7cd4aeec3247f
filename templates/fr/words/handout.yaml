# The parts of a handout that printkit adds.
question: "**Question {{number}}.** {{question}}"
try-it: "À toi"
reveal: "Voir la réponse"
no-image: "[Image : {{description}}]"
answers: "Réponses aux questions"
marks:
  one: "({{count}} point)"
  other: "({{count}} points)"
total-marks:
  one: "**Total : {{count}} point**"
  other: "**Total : {{count}} points**"
marking: "Chaque cellule donne la réponse. La ligne du dessous, s’il y en a une, montre le calcul : les parités ou les restes du plateau imprimé, ou le nombre en binaire."
same-for-all: "Identique pour tous"
alt-halving: "Un diagramme en barres. Chaque barre est deux fois plus courte que celle du dessus : {{list}}."
before: "Avant."
before-story: "Clé en {{key}} ; le plateau dit {{state}}."
flip: "retourne la {{flip}}"
after: "Après."
after-story: "Maintenant, il dit {{key}}."
frame: "Le cadre montre la case de la clé."

# Tables that the solver fills.
in-regions: "Régions par case"
how-many: "Nombre de cases"
squares: "Cases"
boards: "Positions"
each-class: "Par classe"
left-over: "Reste"
primes: "Facteurs premiers"
sides: "{{sides}} faces"
wins: "gagné"
loses: "–"

card-place: "Carte {{place}} : valeur {{key}}"
card-check: "Carte {{place}} : contrôle"

alt-cube: "Chaque position de {{squares}} pièces est un sommet, relié aux positions qu’on atteint en retournant une pièce. Leurs classes sont : {{classes}}."
alt-stuck: "Positions entourées de pointillés : {{boards}}."
