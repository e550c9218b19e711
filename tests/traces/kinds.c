#include <stdio.h>
#include <stdlib.h>
#define REP(i, from, to) for (i = from; i < to; i++)
#define rep(i, n) REP(i, 0, n)

struct node { int value; struct node *next; unsigned flag : 1; };
int grid[1000][1000], steps;

void fill(int items[], int count) {
    int i;
    rep(i, count) items[i] = items[0] + i;
}

int main(void) {
    char word[20] = "ab";
    int *heap = malloc(3 * sizeof *heap), length = 2, varying[length];
    struct node *list = NULL;
    heap[0] = varying[0] = 7;
    fill(varying, length);
    do {
        struct node *head = calloc(1, sizeof *head);
        head->value = ++steps, head->next = list;
        list = head;
    } while (steps < 2);
    switch (steps) {
    case 1: word[0] = 'x'; break;
    case 2: word[1] = 'y';
    default: grid[1][2] = -5;
    }
    for (int i = 0, later; i < 1; i++) later = 9;
    double third = 1.0 / 3;
    if (third > 1) goto end; else free(heap);
end:
    return printf("%d\n", steps), 0;
}
