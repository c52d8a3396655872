/* The C that generated code builds on. Blank lines part the pieces. The comment that opens a piece
   starts with the names that it defines, then a colon; a file gets the pieces whose names it uses,
   without their comments. A piece may use only those above it. The short names are those that
   generated code uses most. */

/* main: What every file needs. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <errno.h>

/* read: */
#include <unistd.h>

/* clock time: */
#include <time.h>

/* sqrt floor ceil fmod: */
#include <math.h>

/* as32 as64: The x87 keeps more bits than Rust does and so rounds twice. SSE2 does not. */
#if defined __i386__ && __GNUC__>4 && !defined __clang__
#pragma GCC target("sse2","fpmath=sse")
#endif

/* U S W Z Y: The integers. Locals are unsigned, so that they wrap. */
typedef unsigned U;typedef int S;typedef unsigned long long W;typedef long long Z;typedef signed char Y;

/* M: The memory holds the statics, then the heap growing up, then the stack growing down. */
static unsigned char M[MEMORY_SIZE]__attribute__((aligned(16)));

/* P heap_end lowest: The stack pointer, where the heap ends, and the lowest that the stack pointer
   has been above that. A function that calls no other may use 256 bytes below the pointer without
   moving it. The heap and recursion both keep 65536 bytes clear, for the frames of other calls. */
static U P=MEMORY_SIZE,heap_end=HEAP_START,lowest=MEMORY_SIZE;

/* ceiling array_end: Both are 0 until the array is used up, and the annex takes over. The heap in
   the annex goes up to `ceiling`, with a stack above that. The heap in the array ends at `array_end`. */
static U ceiling,array_end;

/* map: Asks the system for zeros that cost nothing until they are touched. They are near address a,
   or with f = 16 exactly there. It gives 0 or -1 if it cannot. */
#ifdef _WIN32
#define map(a,n,f)(size_t)(f?0:calloc(n,1))
#else
#include <sys/mman.h>
#ifndef MAP_ANON
#define MAP_ANON 32
#endif
#define map(a,n,f)(size_t)mmap((void*)((size_t)M+a),n,3,f|2|MAP_ANON,-1,0)
#endif

/* B: A byte of memory. The argument is left bare, so that the offset in `B(a+8)` is added to the
   pointer, where the processor does it for nothing. */
#define B(a) (*(M+a))

/* H: Wider accesses may be unaligned, and may overlap those of other widths. */
typedef unsigned short __attribute__((may_alias,aligned(1)))any16;
#define H(a) (*(any16*)(M+a))

/* L: */
typedef U __attribute__((may_alias,aligned(1)))any32;
#define L(a) (*(any32*)(M+a))

/* Q: */
typedef W __attribute__((may_alias,aligned(1)))any64;
#define Q(a) (*(any64*)(M+a))

/* C: Copies memory. */
#define C(a,b,n) memmove(M+(U)(a),M+(U)(b),(U)(n))

/* N: Fills memory. */
#define N(a,b,n) memset(M+(U)(a),b,(U)(n))

/* D: Puts data in memory. */
#define D(a,s) memcpy(M+a,s,sizeof s-1);

/* X: Puts packed data in memory: six bits a character, from `0` up, the low bits first. */
static void X(U a,const char*s){U x=0,n=0;for(;*s;s++){x|=(U)(*s-48)<<n;n+=6;if(n>7)M[a++]=x,x>>=8,n-=8;}}

/* V: Fills n bytes by repeating the p bytes before them. */
static void V(U a,U p,U n){for(;n--;a++)M[a]=M[a-p];}

/* I: The control flow, in as few characters as can be. */
#define I(c) if(c)

/* J: */
#define J(l) goto l;

/* G: */
#define G(c,l) if(c)goto l;

/* K: */
#define K(n,l) case n:goto l;

/* R: */
#define R(x) return x;

/* RARE: */
#define RARE __attribute__((cold,noinline))

/* T: Fails, with the status of a Rust panic. */
static RARE __attribute__((noreturn))void T(void){fputs("FAILURE\n",stderr);exit(101);}

/* E: Fails if c holds. */
#define E(c) if(c)T();

/* O: */
static RARE __attribute__((noreturn))void O(void){fputs("out of memory\n",stderr);exit(101);}

/* room: How much is left for the stack, in the array or in the annex. */
static U room(void){return P-(P>sizeof M?ceiling:ceiling?array_end:heap_end);}

/* F: Moves the stack pointer down to a, which has wrapped if the frame is huge. */
static __inline__ void F(U a){if((S)a<(S)lowest){if(P-a+256>room())O();if(!ceiling)lowest=a;}P=a;}

/* check_output: A reader that has seen enough is no failure. */
static void check_output(int failed){if(failed)exit(errno!=EPIPE);}

/* host_write: */
static void host_write(U s,U a,U n){check_output(fwrite(M+a,1,n,s>1?stderr:stdout)<n&&s<2);}

/* host_flush: */
static void host_flush(void){check_output(fflush(stdout));}

/* host_read: Takes what has come so far, where `fread` would wait for more. Native Rust shows each
   line as it is printed, so a program in a dialogue may never flush before it waits. */
static U host_read(U a,U n){host_flush();return read(0,M+a,n);}

/* host_exit: */
static __attribute__((noreturn))void host_exit(U status){if(!status)host_flush();exit((S)status);}

/* host_clock: */
static W host_clock(void){return(W)clock()*1000000/CLOCKS_PER_SEC;}

/* host_time: Always the same, since the running time is added to it. */
static W host_time(void){static W first;return first?first:(first=time(0));}

/* clz32: */
static U clz32(U x){return x?__builtin_clz(x):32;}

/* clz64: */
static W clz64(W x){return x?__builtin_clzll(x):64;}

/* ctz32: */
static U ctz32(U x){return x?__builtin_ctz(x):32;}

/* ctz64: */
static W ctz64(W x){return x?__builtin_ctzll(x):64;}

/* rotl32: */
static U rotl32(U x,U n){return x<<(n&31)|x>>(-n&31);}

/* rotl64: */
static W rotl64(W x,U n){return x<<(n&63)|x>>(-n&63);}

/* as32 as64: Round a result to its type. Going through memory sheds the x87's extra bits, and
   keeps other processors from fusing a multiplication with an addition. */
#if defined __x86_64__ && !defined __FMA__
#define ROUNDED
#else
#define ROUNDED volatile
#endif

/* as32: */
static float as32(float x){ROUNDED float y=x;return y;}

/* as64: */
static double as64(double x){ROUNDED double y=x;return y;}

/* bits32: */
static U bits32(float x){U y;memcpy(&y,&x,4);return y;}

/* bits64: */
static W bits64(double x){W y;memcpy(&y,&x,8);return y;}

/* real32: */
static float real32(U x){float y;memcpy(&y,&x,4);return y;}

/* real64: */
static double real64(W x){double y;memcpy(&y,&x,8);return y;}

/* toward_zero: */
static double toward_zero(double x){return x<0?ceil(x):floor(x);}

/* nearest: Ties go to the even neighbour, and a zero keeps the sign of x. */
static double nearest(double x){double y=floor(x),d=x-y;if(d>.5||(d==.5&&fmod(y,2)))y+=1;return y?y:x*0;}

/* least: A NaN wins, and -0 is less than 0. */
static double least(double x,double y){return x<y?x:y<x?y:x==y?real64(bits64(x)|bits64(y)):x+y;}

/* to_signed: Saturates, as Rust's `as` does. */
static W to_signed(double x,W most){return x!=x?0:x>=most?most:-x>=most+1?~most:(W)(Z)x;}

/* to_unsigned: */
static W to_unsigned(double x,W most){return x>0?x>=most?most:(W)x:0;}
