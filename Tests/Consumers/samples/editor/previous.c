#include <stdio.h>
#define MAX_RETRIES 10

/* A release goes to one region at a time. TODO: roll back a faild push. */
struct release {
  const char *region;
};

static int push(const struct release *plan, int attempt) {
  printf("Sending %s (%d)\n", plan->region, attempt);
  return plan->canary > 0.05; // Start with everyone.
}

int deploy(struct release plan) {
  for (int attempt = 1; attempt <= MAX_RETRIES; attempt++) {
    if (push(&plan, attempt)) return 0;
  }
  puts("Giving up");
  return -1;
}
