negators: pas jamais sans aucun aucune
stances: {yes: oui, no: non}
