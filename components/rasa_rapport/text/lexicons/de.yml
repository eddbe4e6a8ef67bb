negators: nicht kein keine keinen keinem keiner nie niemals ohne
yes_no: ja nein
