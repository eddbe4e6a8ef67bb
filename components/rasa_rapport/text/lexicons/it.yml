negators: non mai senza
yes_no: si no
