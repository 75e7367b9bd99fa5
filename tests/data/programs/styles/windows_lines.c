/* récursivité */
#include <stdio.h>
#include "windows_lines.h"

int power(int b, int e) // µ
{
	if (e == 0)
		return ONE;
	return b * power(b, less(e));
}

void main() { printf("%d", power(BASE, 2)); }
