#include <stddef.h>

int solution(int** stays, size_t stays_rows, size_t stays_cols) {
    int change[366] = {0}, guests = 0, most = 0;
    for (size_t i = 0; i < stays_rows; i++) {
        change[stays[i][0]]++;
        change[stays[i][1]]--;
    }
    for (int day = 1; day <= 365; day++) {
        guests += change[day];
        most = guests > most ? guests : most;
    }
    return most;
}
