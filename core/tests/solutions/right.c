/* Valid as C and as C++. A cell is body while its last visit is recent enough. */
#include <stdio.h>

static int apple[102][102], entered[102][102];
static char turn[10001];

int main(void) {
    int size, count, row, column, second;
    char letter;
    for (scanf("%d %d", &size, &count); count--; apple[row][column] = 1)
        scanf("%d %d", &row, &column);
    for (scanf("%d", &count); count--; turn[second] = letter)
        scanf("%d %c", &second, &letter);

    int down = 0, across = 1, length = 1;
    row = column = entered[1][1] = 1;
    for (second = 1;; second++) {
        row += down, column += across;
        if (row < 1 || row > size || column < 1 || column > size) break;
        if (entered[row][column] && second + 1 - entered[row][column] <= length) break;
        entered[row][column] = second + 1;
        length += apple[row][column];
        apple[row][column] = 0;
        int sign = turn[second] == 'D' ? 1 : -1, was_down = down;
        if (turn[second]) down = sign * across, across = -sign * was_down;
    }
    printf("%d\n", second);
}
