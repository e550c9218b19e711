/* What the driver of a function in C or C++ calls. `wire.rs` describes what is read. */

#ifdef __cplusplus
extern "C" {
#endif

/* Says that the driver's own work begins, or with 0 that the function's does. */
void banrye_io_own_work(int begins);
void *banrye_io_room(long long bytes);
void banrye_io_free(void *room);

long long banrye_io_integer(void);
/* Gives 0 for a missing node. */
int banrye_io_node(long long *value);
double banrye_io_real(void);
/* It ends in a zero byte. `bytes` may be null. */
char *banrye_io_text(long long *bytes);

/* Each of these writes one value, after a comma if it needs one. */
void banrye_io_put(const char *word);
void banrye_io_put_integer(long long value, int is_signed);
void banrye_io_put_real(double value, int is_float);
/* With a negative count, up to the first zero byte. */
void banrye_io_put_text(const char *text, long long bytes);
void banrye_io_open(void);
void banrye_io_close(void);
/* Prints all that was written. */
void banrye_io_finish(void);

#ifdef __cplusplus
}
#endif
