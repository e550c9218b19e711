#include <stdio.h>
char text[1000002], pattern[1000002];
int border[1000002];
int main(void) {
    scanf("%s %s", text, pattern);
    int found = 0;
    for (int i = 1, j = 0; pattern[i]; i++) {
        while (j && pattern[i] != pattern[j]) j = border[j];
        j += pattern[i] == pattern[j];
        border[i + 1] = j;
    }
    for (int i = 0, j = 0; text[i]; i++) {
        while (j && text[i] != pattern[j]) j = border[j];
        j += text[i] == pattern[j];
        found += !pattern[j];
    }
    printf("%d\n", found);
}
