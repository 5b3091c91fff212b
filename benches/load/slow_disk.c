/* Makes every sync take 20 ms and touch no disk. The load benchmark builds and preloads it. */
#include <time.h>

static int wait_for_disk(void) {
    const struct timespec delay = {.tv_nsec = 20 * 1000 * 1000};
    nanosleep(&delay, NULL);
    return 0;
}

int fsync(int descriptor) { return (void)descriptor, wait_for_disk(); }
int fdatasync(int descriptor) { return (void)descriptor, wait_for_disk(); }
