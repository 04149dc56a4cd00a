#include <stdio.h>
#define MAX_RETRIES 3

/* A release goes to one region at a time. TODO: roll back a faild push. */
struct release {
  const char *region;
  double canary;
};

static int push(const struct release *plan, int attempt) {
  printf("Pushing to %s (%d)\n", plan->region, attempt);
  return plan->canary > 0.05; // Start with a small share.
}

int deploy(struct release plan) {
  for (int attempt = 1; attempt <= MAX_RETRIES; attempt++) {
    if (push(&plan, attempt)) return 0;
  }
  return -1;
}
