#include <locale.h>
#include <wchar.h>
void say(int n) { wprintf(L"é%d\n", n); if (n) say(n - 1); }
int main(void) { setlocale(LC_ALL, "C.UTF-8"); say(1); }
