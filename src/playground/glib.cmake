# The part of GLib that rectree uses. GLib's own build spends minutes on probing the compiler, and
# every answer is known beforehand: this is a POSIX system with 32-bit longs and pointers.
set(glib ${RECTREE_DEBIAN_SOURCES}/glib2.0)

function(describe_integer name modifier)
  set(g${name}_modifier "\"${modifier}\"" PARENT_SCOPE)
  set(g${name}_format "\"${modifier}i\"" PARENT_SCOPE)
  set(gu${name}_format "\"${modifier}u\"" PARENT_SCOPE)
endfunction()

function(write_glibconfig path)
  describe_integer(int16 h)
  describe_integer(int32 "")
  describe_integer(int64 ll)
  describe_integer(intptr l)
  describe_integer(ssize l)
  set(answers
    gint16=short gint32=int "gint64=long long" "gint64_constant=(val##LL)" "guint64_constant=(val##ULL)"
    glib_void_p=4 glib_long=4 glib_size_t=4 glib_ssize_t=4 glongbits=32 gintbits=32 gsizebits=32
    glib_size_type_define=long glib_intptr_type_define=long glib_msize_type=LONG
    [[gsize_modifier="l"]] [[gsize_format="lu"]] g_pid_type=int
    g_byte_order=G_LITTLE_ENDIAN g_bs_native=LE g_bs_alien=BE
    g_pollin=1 g_pollpri=2 g_pollout=4 g_pollerr=8 g_pollhup=16 g_pollnval=32
    g_dir_separator=/ g_searchpath_separator=: g_threads_impl_def=POSIX
    "glib_os=#define G_OS_UNIX" "glib_vacopy=#define G_VA_COPY va_copy"
    GLIB_MAJOR_VERSION=2 GLIB_MINOR_VERSION=74 GLIB_MICRO_VERSION=0
    GLIB_HAVE_ALLOCA_H=1 GLIB_USING_SYSTEM_PRINTF=1 GLIB_STATIC_COMPILATION=1)
  foreach(answer IN LISTS answers)
    string(REGEX MATCH "^([^=]+)=(.*)" answer "${answer}")
    set(${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
  endforeach()
  file(READ ${glib}/glib/glibconfig.h.in template)
  string(REPLACE "#mesondefine" "#cmakedefine" template "${template}")
  file(CONFIGURE OUTPUT ${path} CONTENT "${template}" @ONLY)
endfunction()

write_glibconfig(glib/glibconfig.h)
file(CONFIGURE OUTPUT glib/private/config.h CONTENT [[
#define _GNU_SOURCE
#define ALIGNOF_GUINT32 4
#define ALIGNOF_GUINT64 8
#define ALIGNOF_UNSIGNED_LONG 4
#define ENABLE_NLS 1
#define GETTEXT_PACKAGE "glib20"
#define GLIB_BINARY_AGE 0
#define GLIB_CHARSETALIAS_DIR ""
#define GLIB_INTERFACE_AGE 0
#define GLIB_LOCALE_DIR ""
#define HAVE_CLOCK_GETTIME 1
#define HAVE_LANGINFO_CODESET 1
#define HAVE_POLL 1
#define HAVE_POSIX_MEMALIGN 1
#define HAVE_PTHREAD_CONDATTR_SETCLOCK 1
#define HAVE_STRERROR_R 1
#define HAVE_VASPRINTF 1
#define SIZEOF_CHAR 1
#define SIZEOF_INT 4
#define SIZEOF_LONG 4
#define SIZEOF_SIZE_T 4
#define SIZEOF_VOID_P 4
#define THREADS_POSIX 1
#define USE_SYSTEM_PRINTF 1
]])

# The linker takes only the functions that are called, so what the others need may be missing.
set(parts array atomic base64 bytes charset checksum convert environ error fileutils gettext hash
          lib-init list main markup mem messages pattern poll printf qsort quark rand refcount shell
          slice slist stdio strfuncs string stringchunk strvbuilder testutils thread thread-posix
          unibreak unidecomp uniprop utf8 utils)
list(TRANSFORM parts REPLACE ".+" "${glib}/glib/g\\0.c")
list(APPEND parts ${glib}/glib/libcharset/localcharset.c)
add_dependency(GLIB "${parts}" ${glib} ${glib}/glib ${CMAKE_CURRENT_BINARY_DIR}/glib)
target_include_directories(GLIB PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/glib/private)
target_compile_definitions(GLIB PRIVATE GLIB_COMPILATION G_DISABLE_ASSERT G_DISABLE_CHECKS)
