# -*- coding: latin-1 -*-
def écho(mot):
	print("\033[1m" + mot + "\033[0m")
	if mot[1:]:
		écho(mot[1:])
écho("ét")
