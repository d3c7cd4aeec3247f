# The parts of a handout that printkit adds.
question: "**Question {{number}}.** {{question}}"
reveal: "Voir la réponse"
answers: "Réponses aux questions"
alt-halving: "Un diagramme en barres. Chaque barre est deux fois plus courte que celle du dessus : {{list}}."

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

card-place: "Carte {{place}} : clé {{key}}"
card-check: "Carte {{place}} : contrôle"

alt-cube: "Chaque position de {{squares}} pièces est un sommet, relié aux positions qu’on atteint en retournant une pièce. Leurs classes sont : {{classes}}."
alt-stuck: "Positions entourées de pointillés : {{boards}}."
