negators: pas jamais sans aucun aucune
yes_no: oui non
