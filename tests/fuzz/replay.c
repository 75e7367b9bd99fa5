/* Stands in for libFuzzer in an ordinary build: gives the target each file that is named. */
#include "fuzz.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        g_autofree char *bytes = NULL;
        size_t size = 0;
        fprintf(stderr, "%s\n", argv[i]);
        if (!g_file_get_contents(argv[i], &bytes, &size, NULL))
            return 1;
        /* Without the terminator, so that a sanitizer sees a read past the end. */
        g_autofree uint8_t *input = g_memdup2(bytes, size);
        LLVMFuzzerTestOneInput(input, size);
    }
    return argc > 1 ? 0 : 1;
}
