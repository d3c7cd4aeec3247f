please-report: "c’est un défaut de printkit ; merci de le signaler en joignant votre commande"
seed: "Numéro de tirage %{seed}. Le même nombre redonne les mêmes pages."
quoted: "« %{text} »"
on-line: "Ligne %{line} :"
