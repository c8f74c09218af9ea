"""What the dialects of GPU instructions share: nvvm, nvgpu and amdgpu."""
