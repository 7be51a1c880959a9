<template>
  <svg viewBox="0 0 120 110" aria-hidden="true">
    <path d="M34 20H19c0 18 7 28 22 31M86 20h15c0 18-7 28-22 31" fill="none" stroke="#e0a030" stroke-width="5" />
    <path d="M55 66h10l3 24H52z" fill="#e0a030" />
    <path d="M32 10h56v24c0 22-12 36-28 36S32 56 32 34z" fill="#ffd98a" />
    <path d="M60 10h28v24c0 22-12 36-28 36z" fill="#ffc24b" />
    <path d="m60 23 4.2 8.7 9.3 1.2-6.8 6.6 1.7 9.3-8.4-4.5-8.4 4.5 1.7-9.3-6.8-6.6 9.3-1.2z" fill="#fff8ea" />
    <rect x="28" y="6" width="64" height="7" rx="3.5" fill="#fff0c8" />
    <rect x="44" y="87" width="32" height="9" rx="2" fill="#ffc24b" />
    <rect x="36" y="95" width="48" height="10" rx="3" fill="#ffd98a" />
    <path
      d="m13 58 2 6 6 2-6 2-2 6-2-6-6-2 6-2zM104 62l2 5 5 2-5 2-2 5-2-5-5-2 5-2zM110 2l1 4 4 1-4 1-1 4-1-4-4-1 4-1z"
      fill="#fff0c8"
    />
  </svg>
</template>
