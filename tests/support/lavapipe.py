"""Validates a compute shader with spirv-val, and runs it on Mesa's Vulkan driver for the CPU."""

import os
import re
import subprocess
from functools import cache
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest

from support.tools import accepted, require

_TO_SPIRV = "convert-gpu-to-spirv{},spirv.module(spirv-lower-abi-attrs,spirv-update-vce)"


def shader_of(text, wide_index=False):
    """The valid binary of a `gpu.module`, which upstream's passes finish converting."""
    passes = _TO_SPIRV.format("{use-64bit-index}" * wide_index)
    converted = accepted(text, f"--pass-pipeline=builtin.module({passes})")
    module = re.search(r"(?ms)^  spirv\.module.*?^  }", converted)[0].encode()
    binary = _piped(module, "mlir-translate-22", "--no-implicit-module", "--serialize-spirv")
    _piped(binary, "spirv-val", "--target-env", "vulkan1.2", "-")
    return binary


def dispatched(shader, arrays, groups):
    """The arrays after `@kernel` has run. Each is bound in set 0 at its place in the list."""
    vk, device = _device()
    kind, point = vk.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, vk.VK_PIPELINE_BIND_POINT_COMPUTE
    stage = vk.VK_SHADER_STAGE_COMPUTE_BIT
    slots = [
        vk.VkDescriptorSetLayoutBinding(
            binding=n, descriptorType=kind, descriptorCount=1, stageFlags=stage
        )
        for n in range(len(arrays))
    ]
    layouts = [_made("DescriptorSetLayout", pBindings=slots)]
    layout = _made("PipelineLayout", pSetLayouts=layouts)
    module = _made("ShaderModule", codeSize=len(shader), pCode=shader)
    entry = vk.VkPipelineShaderStageCreateInfo(stage=stage, module=module, pName="kernel")
    wanted = [vk.VkComputePipelineCreateInfo(stage=entry, layout=layout)]
    pipeline = vk.vkCreateComputePipelines(device, None, 1, wanted, None)[0]

    sizes = [vk.VkDescriptorPoolSize(type=kind, descriptorCount=len(arrays))]
    pool = _made("DescriptorPool", maxSets=1, pPoolSizes=sizes)
    wanted = vk.VkDescriptorSetAllocateInfo(descriptorPool=pool, pSetLayouts=layouts)
    sets = vk.vkAllocateDescriptorSets(device, wanted)
    views = [_bound(array, sets[0], n) for n, array in enumerate(arrays)]

    pool = _made("CommandPool", queueFamilyIndex=0)
    wanted = vk.VkCommandBufferAllocateInfo(commandPool=pool, commandBufferCount=1)
    commands = vk.vkAllocateCommandBuffers(device, wanted)[0]
    vk.vkBeginCommandBuffer(commands, vk.VkCommandBufferBeginInfo())
    vk.vkCmdBindPipeline(commands, point, pipeline)
    vk.vkCmdBindDescriptorSets(commands, point, layout, 0, 1, sets, 0, None)
    vk.vkCmdDispatch(commands, groups, 1, 1)
    vk.vkEndCommandBuffer(commands)
    queue = vk.vkGetDeviceQueue(device, 0, 0)
    vk.vkQueueSubmit(queue, 1, [vk.VkSubmitInfo(pCommandBuffers=[commands])], None)
    vk.vkQueueWaitIdle(queue)
    pairs = zip(views, arrays, strict=True)
    return [np.frombuffer(bytes(view), it.dtype).reshape(it.shape) for view, it in pairs]


def _piped(data, program, *flags):
    run = subprocess.run([require(program), *flags], input=data, capture_output=True, timeout=120)
    assert run.returncode == 0, run.stderr.decode()[:2000]
    return run.stdout


@cache
def _device():
    drivers = ":".join(map(str, Path("/usr/share/vulkan/icd.d").glob("lvp_icd*.json")))
    if not drivers:
        pytest.skip("lavapipe is not installed")
    vk = pytest.importorskip("vulkan")
    application = vk.VkApplicationInfo(apiVersion=vk.VK_MAKE_VERSION(1, 2, 0))
    with patch.dict(os.environ, VK_ICD_FILENAMES=drivers, MESA_SHADER_CACHE_DISABLE="true"):
        instance = vk.vkCreateInstance(vk.VkInstanceCreateInfo(pApplicationInfo=application), None)
        processor = vk.vkEnumeratePhysicalDevices(instance)[0]
    narrow = vk.VkPhysicalDeviceVulkan12Features(shaderFloat16=1, shaderInt8=1)
    queues = [vk.VkDeviceQueueCreateInfo(queueFamilyIndex=0, pQueuePriorities=[1.0])]
    features = vk.vkGetPhysicalDeviceFeatures(processor)
    wanted = vk.VkDeviceCreateInfo(
        pNext=narrow, pQueueCreateInfos=queues, pEnabledFeatures=features
    )
    return vk, vk.vkCreateDevice(processor, wanted, None)


def _made(kind, **fields):
    vk, device = _device()
    wanted = getattr(vk, f"Vk{kind}CreateInfo")(**fields)
    return getattr(vk, f"vkCreate{kind}")(device, wanted, None)


def _bound(array, descriptors, binding):
    """A view of a new buffer with the array in it. Lavapipe's one memory type is coherent."""
    vk, device = _device()
    buffer = _made("Buffer", size=array.nbytes, usage=vk.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT)
    size = vk.vkGetBufferMemoryRequirements(device, buffer).size
    wanted = vk.VkMemoryAllocateInfo(allocationSize=size, memoryTypeIndex=0)
    memory = vk.vkAllocateMemory(device, wanted, None)
    vk.vkBindBufferMemory(device, buffer, memory, 0)
    view = vk.vkMapMemory(device, memory, 0, array.nbytes, 0)
    view[:] = array.tobytes()
    whole = [vk.VkDescriptorBufferInfo(buffer=buffer, offset=0, range=array.nbytes)]
    write = vk.VkWriteDescriptorSet(
        dstSet=descriptors,
        dstBinding=binding,
        descriptorCount=1,
        descriptorType=vk.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
        pBufferInfo=whole,
    )
    vk.vkUpdateDescriptorSets(device, 1, [write], 0, None)
    return view
