/* The user's compiler preprocesses this with the program, and so tells the rewriter which dialect
 * of C or C++ it takes: each pragma that is left gives flags for libclang, where the last one wins.
 */

#ifdef __cplusplus
#if __cplusplus > 202002L
#pragma rectree "-std=gnu++2b"
#elif __cplusplus > 201703L
#pragma rectree "-std=gnu++20"
#endif
#elif defined __STRICT_ANSI__
#if __STDC_VERSION__ > 201710L
#pragma rectree "-std=c2x"
#elif __STDC_VERSION__ >= 199901L
#pragma rectree "-std=c17"
#else
#pragma rectree "-std=c89"
#endif
#elif __STDC_VERSION__ > 201710L
#pragma rectree "-std=gnu2x"
#elif !defined __STDC_VERSION__
#pragma rectree "-std=gnu89"
#endif

/* Only a compiler with C23's keywords takes `true` for 1 here. libclang may be older than those. */
#if true && !defined __cplusplus
#pragma rectree "-Dbool=_Bool -Dtrue=((_Bool)1) -Dfalse=((_Bool)0) -Dnullptr=((void*)0)"
#pragma rectree "-Dconstexpr=const -Dauto=__auto_type -Dtypeof=__typeof__"
#pragma rectree "-Dtypeof_unqual=__typeof__ -Dalignas=_Alignas -Dalignof=_Alignof"
#pragma rectree "-Dstatic_assert=_Static_assert -Dthread_local=_Thread_local"
#endif

/* These types are keywords of gcc's. */
#if !defined __clang__ && (!defined __cplusplus || __GNUC__ >= 13)
#pragma rectree "-D_Float32=float -D_Float64=double -D_Float32x=double"
#endif

/* Two more old styles that gcc refuses from version 14 on. As -Wno- flags, like those in compile.c,
 * they would add notes to an older gcc's error messages. */
#if __GNUC__ >= 14 && !defined __cplusplus
#pragma GCC diagnostic ignored "-Wreturn-mismatch"
#pragma GCC diagnostic ignored "-Wdeclaration-missing-parameter-type"
#endif
