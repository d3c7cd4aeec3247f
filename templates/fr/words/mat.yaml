# The playing mats. Their title is in board.yaml.
piece: "Partie {{piece}} sur {{pieces}}."
join: "Découpe les parties et assemble-les au dos avec du ruban adhésif, comme sur le dessin."
regions: "En bas de chaque case figurent les régions qui la contiennent."
binary: "En bas de chaque case figure son numéro en binaire."
alt-join: "Les {{pieces}} parties s’assemblent dans l’ordre, par rangées de {{across}}. Voici la partie {{piece}}."
rules: |
  Un prisonnier se détourne. La geôlière pose une pièce dans chaque cercle et choisit la case de la clé.

  L’autre prisonnier retourne une seule pièce.

  Le premier compte les faces de chaque région, et additionne les numéros des régions impaires. La clé est-elle là ?
