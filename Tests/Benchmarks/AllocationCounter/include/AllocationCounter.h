/// Starts to count the calls of `malloc`, from which Swift gets every object and buffer.
void start_counting_allocations(void);

/// Stops, and returns the count for all threads. Without the GNU C library it is always 0.
long stop_counting_allocations(void);
