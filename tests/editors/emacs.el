;; Drives Emacs as a user would, and writes what it saw to seen.json.  -*- lexical-binding: t -*-
(require 'eglot)

(defun wait-until (what test)
  (let ((deadline (+ (float-time) 60)))
    (while (not (funcall test))
      (when (> (float-time) deadline) (error "Never saw %s" what))
      (accept-process-output nil 0.1))))

(defun first-error ()
  (flymake-start)
  (seq-find (lambda (it) (eq (flymake-diagnostic-type it) 'eglot-error)) (flymake-diagnostics)))

(find-file "add.mlir")
;; `eglot-ensure' waits for the end of a command, and a script runs none.
(run-hooks 'post-command-hook)
(wait-until "the server" #'eglot-current-server)
(wait-until "a diagnostic" #'first-error)
(goto-char (flymake-diagnostic-beg (first-error)))
(let* ((code (plist-get (alist-get 'eglot-lsp-diag (flymake-diagnostic-data (first-error))) :code))
       (seen (list :code code :line (1- (line-number-at-pos)) :column (current-column))))
  (write-region (json-serialize seen) nil "seen.json"))

(search-forward "%typo")
(replace-match "%b")
(search-backward "arith.addi")
(eglot-execute
 (eglot-current-server)
 (seq-find (lambda (it) (equal (plist-get it :title) "arith-to-spirv: this arith.addi"))
           (eglot-code-actions (point) (point))))
(wait-until "the lowering" (lambda () (string-search "spirv.IAdd" (buffer-string))))
(save-buffer)
