/* Linked into the sanitizers' build. A driver that has been unloaded has no name for leaks.txt to know it by. */
#include <dlfcn.h>

int dlclose(void *handle)
{
    (void)handle;
    return 0;
}
