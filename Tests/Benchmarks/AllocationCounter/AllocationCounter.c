// This is C because Swift does not let a program define `malloc`.
#include "AllocationCounter.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

static atomic_bool is_counting;
static atomic_long count;

void start_counting_allocations(void) { is_counting = true; }

long stop_counting_allocations(void) {
  is_counting = false;
  return atomic_exchange(&count, 0);
}

#ifdef __GLIBC__
void *__libc_malloc(size_t size);

// A program's own `malloc` takes the place of the C library's, in its libraries too.
void *malloc(size_t size) {
  if (is_counting) count++;
  return __libc_malloc(size);
}
#endif
