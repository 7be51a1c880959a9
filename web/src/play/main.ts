import '@/shared/base.css'
