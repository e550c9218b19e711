/* Always prints one input, so that it can be told from the description's. It insists on a seed. */
#include <ctype.h>
#include <stdio.h>

int main(int count, char **words) {
    if (count < 2 || !isdigit(words[1][0])) return 1;
    puts("777 333");
}
