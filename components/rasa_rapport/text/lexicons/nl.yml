negators: niet geen nooit zonder
stances: {yes: ja, no: nee}
