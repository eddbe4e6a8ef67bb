negators: nao nunca sem nem
yes_no: sim nao
