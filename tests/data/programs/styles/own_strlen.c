int write(int, const void *, unsigned long);
int signal, read;

unsigned long strlen(const char *s) { return *s ? 1 + strlen(s + 1) : 0; }

void put_number(int n)
{
    char digit = '0' + n % 10;
    if (n > 9)
        put_number(n / 10);
    write(1, &digit, 1);
}

int main(void) { char text[] = "é"; put_number(21 * strlen(text)); }
