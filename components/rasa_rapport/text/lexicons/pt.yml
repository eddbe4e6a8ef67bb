negators: nao nunca sem nem
stances: {yes: sim, no: nao}
