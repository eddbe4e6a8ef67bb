negators: nicht kein keine keinen keinem keiner nie niemals ohne
stances: {yes: ja, no: nein}
