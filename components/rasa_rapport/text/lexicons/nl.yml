negators: niet geen nooit zonder
yes_no: ja nee
