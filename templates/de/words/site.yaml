# The web site.
read: "Lesen und spielen"
print: "Für die Klasse drucken"
bare-title: "Lesetexte"
pages: "Seiten"
next: "Weiterlesen:"
download: "Diese Seite herunterladen ({{format}})"
alt-preview: "Die erste Seite von „{{title}}“."

# What each printable is.
worksheet: "Die Geschichte, der Plan in vier Schritten und vier Aufgaben."
answers: "Das ausgefüllte Arbeitsblatt."
regions: "Ein nummeriertes Brett für jeden Stellenwert, zum Nachschauen."
example: "Eine Aufgabe, von den Münzen bis zum Zug vorgerechnet."
cards: "Sieben Karten zum Ausschneiden, auf einem Blatt."
cards-guide: "Wie man den Trick vorführt und warum er klappt."
mat-4x4: "Sechzehn Felder, groß genug für echte Münzen."
mat-8x8: "Das ganze Schachbrett, groß genug für 64 echte Münzen."
lesson-plan: "Eine Stunde mit Zeitplan, typischen Fehlern und Vertiefungen."

# These would otherwise share their titles with a handout.
worksheet-title: "Arbeitsblatt"
cards-title: "Karten zum Ausschneiden"
cards-guide-title: "Anleitung zum Vorführen"
