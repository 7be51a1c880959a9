<script setup lang="ts">
const colours = ['#ffd98a', '#ffc24b', '#fff8ea', '#f0643a']

const pieces = Array.from({ length: 60 }, (_, index) => ({
  left: `${Math.random() * 100}%`,
  background: colours[index % colours.length],
  animationDelay: `${Math.random()}s`,
  animationDuration: `${2 + Math.random() * 1.5}s`,
  '--drift': `${(Math.random() - 0.5) * 24}vw`,
}))
</script>

<template>
  <div class="confetti" aria-hidden="true"><i v-for="(style, index) in pieces" :key="index" :style /></div>
</template>

<style scoped>
/* It falls behind the names, and only once. */
.confetti {
  position: fixed;
  inset: 0;
  z-index: -1;
  overflow: hidden;
  pointer-events: none;
}

i {
  position: absolute;
  top: -5vh;
  width: calc(0.7 * var(--u));
  height: calc(1.3 * var(--u));
  animation: fall ease-in;
}

@media (prefers-reduced-motion: reduce) {
  .confetti {
    display: none;
  }
}

@keyframes fall {
  to {
    transform: translate(var(--drift), 110vh) rotate3d(1, 1, 0.6, 3turn);
  }
}
</style>
