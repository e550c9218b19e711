// Wrong: looks up and to the left, but not at the corner between them.
#include <stdio.h>

static int square[501][501];

int main(void) {
    int rows, columns, largest = 0;
    scanf("%d %d", &rows, &columns);
    for (int i = 1; i <= rows; i++)
        for (int j = 1; j <= columns; j++) {
            char cell;
            scanf(" %c", &cell);
            int up = square[i - 1][j], left = square[i][j - 1];
            if (cell == '.') square[i][j] = (up < left ? up : left) + 1;
            if (square[i][j] > largest) largest = square[i][j];
        }
    printf("%d\n", largest);
}
