#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>
int sum(int n) { return n ? n + sum(n - 1) : 0; }
void *work(void *unused) { sum(1); return unused; }
int main(void)
{
    pthread_t thread;
    if (fork() == 0) return sum(50);
    wait(NULL);
    pthread_create(&thread, NULL, work, NULL);
    pthread_join(thread, NULL);
}
