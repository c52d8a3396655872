/* printf and scanf as on Windows, where %I64d means %lld. Other C libraries take the 64 for a
 * width. Linked into a program, these take the library's place. This is both C and C++. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Returns a copy of the format with ll in place of each I64, for the caller to free. */
static char *converted(const char *format) {
    char *copy = (char *)malloc(strlen(format) + 1), *end = copy;
    while (*format) {
        size_t flags;
        if ((*end++ = *format++) != '%') continue;
        flags = *format == '%' ? 0 : strspn(format, "-+ #0123456789.*");
        memcpy(end, format, flags);
        end += flags, format += flags;
        if (strncmp(format, "I64", 3) == 0) {
            *end++ = 'l', *end++ = 'l', format += 3;
        } else if (*format) {
            *end++ = *format++;
        }
    }
    *end = '\0';
    return copy;
}

#define FORWARD(call)              \
    char *own = converted(format); \
    va_list rest;                  \
    int result;                    \
    va_start(rest, format);        \
    result = call;                 \
    va_end(rest);                  \
    free(own);                     \
    return result

int printf(const char *format, ...) { FORWARD(vfprintf(stdout, own, rest)); }
int fprintf(FILE *file, const char *format, ...) { FORWARD(vfprintf(file, own, rest)); }
int sprintf(char *text, const char *format, ...) { FORWARD(vsprintf(text, own, rest)); }
int snprintf(char *text, size_t size, const char *format, ...) { FORWARD(vsnprintf(text, size, own, rest)); }
int scanf(const char *format, ...) { FORWARD(vfscanf(stdin, own, rest)); }
int fscanf(FILE *file, const char *format, ...) { FORWARD(vfscanf(file, own, rest)); }
int sscanf(const char *text, const char *format, ...) { FORWARD(vsscanf(text, own, rest)); }
