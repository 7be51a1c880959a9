package proc

import "syscall"

// dieWithParent has the kernel signal the child, so that even a killed test leaves no server behind.
func dieWithParent(attr *syscall.SysProcAttr, signal syscall.Signal) { attr.Pdeathsig = signal }
