// What each type of CRTC puts on the data bus (21.2, 21.3). A floating bus reads as &FF.
module crtc_readback (
  input  logic        clk_i,
  input  logic [2:0]  type_i,
  input  logic        e_i,
  input  logic        read_i,
  input  logic        rs_i,
  input  logic [4:0]  index_i,
  input  logic [7:0]  r0_i,
  input  logic [7:0]  r1_i,
  input  logic [7:0]  r2_i,
  input  logic [3:0]  r3l_i,
  input  logic [6:0]  r4_i,
  input  logic [4:0]  r5_i,
  input  logic [6:0]  r6_i,
  input  logic [6:0]  r7_i,
  input  logic [4:0]  r9_i,
  input  logic [13:0] start_address_i,
  input  logic [13:0] cursor_address_i,
  input  logic [7:0]  c0_i,
  input  logic [6:0]  c4_i,
  input  logic [4:0]  c9_i,
  input  logic        in_adjust_i,
  input  logic [7:0]  ma_low_d_i,
  input  logic        sixteen_frames_i,  // toggles that often
  input  logic        vsync_count_at_r3h_i,
  input  logic        status_border_i,
  output logic [7:0]  data_o
);
  logic line_ends, row_ends;
  logic [7:0] asic_status1, asic_status2, address_byte;

  assign line_ends = c0_i == r0_i;
  assign row_ends  = line_ends && c9_i == r9_i;

  // 21.3.4.1
  assign asic_status1 = {
    ma_low_d_i != 8'd0,
    1'b1,
    !vsync_count_at_r3h_i,
    c0_i != r2_i + {4'd0, r3l_i},
    c0_i != r2_i,
    c0_i != r1_i - 8'd1 || r1_i > r0_i,
    c0_i != r0_i >> 1,
    line_ends
  };

  // 21.3.4.2, and Shaker for what an adjust does to bits 4 and 0.
  assign asic_status2 = {
    line_ends ? row_ends : c9_i == 5'd0,
    1'b0,
    c9_i != r9_i,
    r5_i == 5'd0 || (in_adjust_i && line_ends && c9_i >= r5_i - 5'd1),
    sixteen_frames_i,
    !(row_ends && c4_i == r7_i - 7'd1),
    !(row_ends && c4_i == r6_i - 7'd1),
    !(row_ends && c4_i == r4_i && !in_adjust_i)
  };

  // Type 1 powers up as if the light pen had been strobed. Reading R16 or R17 clears that (21.3.1).
  logic pen_q = 1'b1;
  always_ff @(posedge clk_i) begin
    if (e_i && read_i && rs_i && index_i[4:1] == 4'b1000) pen_q <= 1'b0;
  end

  // R12 to R15.
  assign address_byte = index_i[1] ? (index_i[0] ? cursor_address_i[7:0] : {2'd0, cursor_address_i[13:8]}) :
                                     (index_i[0] ? start_address_i[7:0] : {2'd0, start_address_i[13:8]});

  always_comb begin
    if (!read_i) data_o = 8'hff;
    else if (cpc_pkg::is_asic(type_i)) begin
      if (index_i[2]) data_o = address_byte;
      else if (index_i[1]) data_o = index_i[0] ? asic_status2 : asic_status1;
      else data_o = 8'h00;
    end else if (!rs_i) data_o = type_i == cpc_pkg::Um6845r ? {1'b0, pen_q, status_border_i, 5'd0} : 8'hff;
    else if (index_i[4:2] == 3'b011 && (index_i[1] || type_i == cpc_pkg::Hd6845s)) data_o = address_byte;
    else if (index_i == 5'd31 && type_i == cpc_pkg::Um6845r) data_o = 8'hff;
    else data_o = 8'h00;
  end
endmodule
