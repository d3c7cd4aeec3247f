# The web site.
read: "À lire et à jouer"
print: "À imprimer pour la classe"
bare-title: "Documents"
pages: "Pages"
next: "À lire ensuite :"
download: "Télécharger cette page ({{format}})"
alt-preview: "La première page de « {{title}} »."

# What each printable is.
worksheet: "L’histoire, la méthode en quatre étapes et quatre exercices."
answers: "La fiche, remplie."
regions: "Un plateau numéroté pour chaque poids, à garder sur la table."
example: "Un exercice résolu, des pièces jusqu’au coup."
cards: "Sept cartes à découper, sur une feuille."
cards-guide: "Comment présenter le tour, et pourquoi il marche."
mat-4x4: "Seize cases, assez grandes pour de vraies pièces."
mat-8x8: "Tout l’échiquier, assez grand pour 64 vraies pièces."
lesson-plan: "Une heure minutée, avec erreurs fréquentes et prolongements."

# These would otherwise share their titles with a handout.
worksheet-title: "Fiche d’exercices"
cards-title: "Cartes à découper"
cards-guide-title: "Le guide du magicien"
