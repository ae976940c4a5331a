// QProcess starts a program with a clone() that shares memory. The thread sanitizer takes that for a fork, and
// then either aborts or stops watching the test. So the tests' clone() goes straight to the C library's.
#ifdef __SANITIZE_THREAD__

#include <sys/types.h>

namespace rackweave::testing {

int libraryClone(int (*start)(void *), void *stack, int flags, void *argument, ...) asm("__clone");
[[gnu::visibility("default")]] int unwatchedClone(int (*start)(void *), void *stack, int flags, void *argument,
                                                  pid_t *parent, void *storage, pid_t *child) asm("clone");

int unwatchedClone(int (*start)(void *), void *stack, int flags, void *argument, pid_t *parent, void *storage,
                   pid_t *child)
{
    return libraryClone(start, stack, flags, argument, parent, storage, child);
}

} // namespace rackweave::testing

#endif
