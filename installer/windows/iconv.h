// FreeXL needs iconv(), which Windows lacks. It converts each text whole and to UTF-8, and ICU does that in one call.
#pragma once

#include <unicode/ucnv.h>

typedef void *iconv_t;

static inline iconv_t iconv_open(const char *to, const char *from)
{
    return (iconv_t)from;
}

static inline size_t iconv(iconv_t from, char **in, size_t *inLeft, char **out, size_t *outLeft)
{
    UErrorCode status = U_ZERO_ERROR;
    const int32_t size = ucnv_convert("UTF-8", from, *out, (int32_t)*outLeft, *in, (int32_t)*inLeft, &status);
    if (U_FAILURE(status))
        return (size_t)-1;
    *in += *inLeft;
    *inLeft = 0;
    *out += size;
    *outLeft -= (size_t)size;
    return 0;
}

static inline int iconv_close(iconv_t from)
{
    return 0;
}
