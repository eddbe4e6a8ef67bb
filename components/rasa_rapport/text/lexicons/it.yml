negators: non mai senza
stances: {yes: si, no: no}
