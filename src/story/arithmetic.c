/* Works out a sum by recursive descent. A long double holds any whole number of 64 bits exactly. */
#include "story/arithmetic.h"

#include <glib.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>

#define FLOAT_ROUNDING 1e-6L /* relative; a float has seven digits */

typedef struct {
    long double value;
    bool whole;
} number;

typedef struct {
    const char *at;
    bool failed;
} reader;

static number read_sum(reader *r);

/* Takes the next character if it is one of those; or gives 0. */
static char take(reader *r, const char *characters)
{
    r->at += strspn(r->at, " ");
    if (!*r->at || !strchr(characters, *r->at))
        return '\0';
    return *r->at++;
}

static number read_literal(reader *r)
{
    char *whole_end = NULL, *real_end = NULL;
    guint64 whole = g_ascii_strtoull(r->at, &whole_end, 0);
    double real = g_ascii_strtod(r->at, &real_end);
    r->failed |= !g_ascii_isdigit(r->at[*r->at == '.']);
    r->at = real_end + strspn(real_end, "uUlLfF");
    return whole_end == real_end ? (number){whole, true} : (number){real, false};
}

static number read_factor(reader *r)
{
    char first = take(r, "(-");
    if (!first)
        return read_literal(r);
    number inner = first == '(' ? read_sum(r) : read_factor(r);
    r->failed |= first == '(' && !take(r, ")");
    return (number){first == '-' ? -inner.value : inner.value, inner.whole};
}

static long double operate(char sign, long double a, long double b, bool whole)
{
    switch (sign) {
    case '+':
        return a + b;
    case '-':
        return a - b;
    case '*':
        return a * b;
    case '/':
        return (a - (whole ? fmodl(a, b) : 0)) / b;
    default:
        return fmodl(a, b);
    }
}

/* Reals are rounded to doubles, or 10 * 0.1 would not be 1. */
static number apply(char sign, number a, number b)
{
    bool whole = a.whole && b.whole;
    long double value = operate(sign, a.value, b.value, whole);
    return (number){whole ? value : (double)value, whole};
}

static number read_product(reader *r)
{
    number product = read_factor(r);
    for (char sign; !r->failed && (sign = take(r, "*/%"));)
        product = apply(sign, product, read_factor(r));
    return product;
}

static number read_sum(reader *r)
{
    number sum = read_product(r);
    for (char sign; !r->failed && (sign = take(r, "+-"));)
        sum = apply(sign, sum, read_product(r));
    return sum;
}

static bool work_out(const char *text, number *result)
{
    reader r = {text, false};
    *result = read_sum(&r);
    return !r.failed && !*r.at && !isnan(result->value);
}

/* A real result is allowed its rounding, and a whole one is allowed none. */
rt_sum_verdict rt_check_sum(const char *sum, const char *result)
{
    number exact, given;
    if (!work_out(sum, &exact) || !work_out(result, &given))
        return RT_SUM_UNKNOWN;
    long double slack = given.whole ? 0 : FLOAT_ROUNDING * fabsl(given.value);
    return fabsl(exact.value - given.value) <= slack ? RT_SUM_RIGHT : RT_SUM_WRONG;
}
