#include <stdio.h>
#include <stdlib.h>

int main(int count, char **words) {
    if (count != 4 || atoi(words[2]) < 1) {
        return 1;
    }
    printf("%s %s\n", words[1], words[3]);
}
